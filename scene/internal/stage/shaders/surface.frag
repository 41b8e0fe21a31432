// Everything solid. FLOOR takes shadows; MAPS takes a theme's pictures in place of the built-in grain.
// Alpha is 0 on the floor and 1 elsewhere, which tells moving things where their shadows may fall.
#include <lamp.glsl>

in vec4 vPlace;
in vec4 vPaint;
in vec2 vUV;
#if !defined(FLOOR) || defined(MAPS)
in vec4 vFacing;
flat in vec3 vGrain;
#endif

#ifdef FLOOR
uniform sampler2D shade; // red: in the lamp's shadow; green: hemmed in
uniform vec4 toShade;
#endif
#ifdef MAPS
uniform sampler2D albedoMap;
uniform sampler2D normalMap;
uniform sampler2D ormMap;
uniform sampler2D emissiveMap;
uniform vec4 tiling;   // scale, offset
uniform vec4 finish;   // roughness, metalness
uniform vec4 emissive;
#else
uniform sampler2D grains;
#endif

out vec4 colour;

// shine lights a glossy surface. It takes the eye to be in one direction everywhere, so that a brick looks the same in every cell.
vec3 shine(vec3 albedo, vec3 normal, float metal, float gloss, float lit) {
    const vec3 halfway = vec3(-0.222, 0.167, 0.961);
    float facing = dot(normal, toLamp);
    float diffuse = 0.2 + 0.14 * normal.z + 0.84 * max(facing, 0.0) * lit;
    float mirror = max(dot(normal, halfway), 0.0);
    float sheen = smoothstep(0.86, 1.0, mirror);
    float glint = smoothstep(0.93, 0.985, facing) * lit;
    float bounce = smoothstep(0.45, 0.95, dot(normal.xy, vec2(0.62, -0.78))) * normal.z;
    vec3 enamel = albedo * (diffuse + 0.35 * bounce * gloss) + gloss * (0.035 * sheen * sheen * lit + 0.5 * glint);
    vec3 steel = albedo * (0.1 + 0.35 * diffuse + 0.95 * sheen * sheen + 1.5 * glint + 0.7 * bounce);
    return mix(enamel, steel, metal);
}

void main() {
    vec3 albedo = vPaint.rgb * vPaint.rgb;
    vec3 lamp = pool(vPlace.xy);
    float open = vPlace.w;
    float lit = 1.0;
#ifdef FLOOR
    vec2 hidden = texture(shade, vPlace.xy * toShade.xy + toShade.zw).rg * step(-2.0, vPlace.z);
    lit -= hidden.r;
    open *= 1.0 - 0.6 * hidden.g;
    colour.a = 0.0;
#else
    lamp = mix(lamp, vec3(1.0), 0.45); // bricks in the corners must stay easy to read
    colour.a = 1.0;
#endif

#if defined(MAPS)
    vec2 uv = vUV * tiling.xy + tiling.zw;
    vec3 picture = texture(albedoMap, uv).rgb;
    vec3 orm = texture(ormMap, uv).rgb;
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    vec3 normal = normalize(normalize(vFacing.xyz) * bump.z + vec3(bump.xy, 0.0));
    vec3 glow = texture(emissiveMap, uv).rgb * emissive.rgb;
    vec3 light = shine(albedo * picture * picture, normal, finish.y * orm.b, 1.0 - finish.x * orm.g, lit) * lamp * open * orm.r + glow * glow;
#elif defined(FLOOR)
    float nap = 1.0 + mood.y * (2.0 * texture(grains, vUV).r - 1.0);
    vec3 light = albedo * lamp * (nap * open * (0.3 + 0.7 * lit));
#else
    float grain = 1.0 + mood.y * dot(2.0 * texture(grains, vUV).rgb - 1.0, vGrain);
    vec3 light = shine(albedo * grain, normalize(vFacing.xyz), vFacing.w, vPaint.a, lit) * lamp * open;
#endif
    colour.rgb = sqrt(light);
}
