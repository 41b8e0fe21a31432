// Lights a solid at each pixel. ROUND smooths its outline, SPOTS makes it the ball, and MAPS gives it a theme's
// pictures. CLOTH and BRICK light it as those are lit without pictures.
#include <lighting.glsl>

in vec3 vField;
in vec4 vAt;
in vec4 vNormal;
in vec4 vPaint;
in vec4 vDetail;

out vec4 colour;

#ifdef BRICK
uniform mat4 ModelViewMatrix;
#endif

#ifdef MAPS
uniform sampler2D albedoMap;
uniform sampler2D normalMap;
uniform sampler2D ormMap;
uniform sampler2D emissiveMap;
uniform vec4 tiling; // scale, offset
uniform vec4 finish; // roughness, metalness, and 1 if the pictures are stored a quarter turn anticlockwise
uniform vec4 emissive;

// bumped bends a normal by a normal map. The picture's axes come from how its coordinates change across the screen.
vec3 bumped(vec3 normal, vec3 bump, vec2 uv) {
    vec3 acrossY = cross(dFdy(vAt.xyz), normal);
    vec3 acrossX = cross(normal, dFdx(vAt.xyz));
    vec3 right = acrossY * dFdx(uv.x) + acrossX * dFdy(uv.x);
    vec3 down = acrossY * dFdx(uv.y) + acrossX * dFdy(uv.y);
    right *= inversesqrt(dot(right, right) + 1e-30);
    down *= inversesqrt(dot(down, down) + 1e-30);
    return normalize(right * bump.x - down * bump.y + normal * bump.z);
}
#endif

#ifdef SPOTS
uniform vec4 ghost; // x is how faint it is

// spots returns 1 on four spots at the corners of a tetrahedron: one is always in sight, and they show any turn.
float spots(float pixels) {
    vec3 p = normalize(vec3(2.0 * vDetail.xy - 1.0, vDetail.z));
    float nearest = 0.57735 * max(abs(p.x + p.y) + p.z, abs(p.x - p.y) - p.z);
    return clamp((nearest - 0.95) * 3.2 * pixels + 0.5, 0.0, 1.0);
}
#endif

void main() {
    vec3 normal = normalize(vNormal.xyz);
    vec3 toEye = normalize(-vAt.xyz);
    vec3 albedo = vPaint.rgb;
    vec3 own = vec3(0.0);
    vec3 falling = solidPool(vField.xy);
    float metal = vNormal.w;
    float gloss = vPaint.a;
    float cover = 1.0;
#ifdef BRICK
    normal = normalize(mix(normal, ModelViewMatrix[2].xyz, clamp(vDetail.z, 0.0, 1.0)));
    albedo *= rim(normal, toEye);
#endif
#ifdef ROUND
    float pixels = vDetail.w * shot.w / -vAt.z; // in its radius
    float square = dot(normal, toEye);
    cover = clamp(max(0.5 * pixels, 2.0) * square * square, 0.0, 1.0);
#endif
#ifdef SPOTS
    albedo = mix(albedo, vec3(0.85, 0.1, 0.08), spots(pixels));
    cover *= 1.0 - ghost.x;
#endif
#ifdef MAPS
    vec2 uv = mix(vDetail.xy, vec2(vDetail.y, 1.0 - vDetail.x), finish.z) * tiling.xy + tiling.zw;
    vec3 orm = texture(ormMap, uv).rgb;
    albedo *= texture(albedoMap, uv).rgb;
    normal = bumped(normal, texture(normalMap, uv).xyz * 2.0 - 1.0, uv);
    own = texture(emissiveMap, uv).rgb * emissive.rgb;
    falling *= orm.r;
    metal = finish.y * orm.b;
    gloss = 1.0 - finish.x * orm.g;
#endif
#ifdef CLOTH
    falling = pool(vField.xy) * orm.r;
#endif
    albedo *= albedo;
    vec3 light = glowing(shade(albedo, normal, vAt.xyz, metal, gloss) * falling, albedo, vAt.w) + own * own;
#ifdef ROUND
    light += 0.55 * gloss * smoothstep(0.6, 0.95, sheen(normal, toEye));
#endif
    colour = vec4(min(sqrt(light), 1.0) * shot.z, 1.0) * cover;
}
