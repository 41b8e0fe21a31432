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
    float diffuse = 0.3 + 0.05 * normal.z + 0.76 * max(dot(normal, toLamp), 0.0) * lit;
    float lean = length(normal.xy);
    float lampward = dot(normal.xy, vec2(-0.5, 0.866)); // a little more from the far side than the lamp is
    float side = lampward / max(lean, 0.01);
    float bevel = smoothstep(0.26, 0.48, lean) * (1.0 - smoothstep(0.72, 0.92, lean));
    float glint = bevel * smoothstep(0.1, 1.0, side) * lit;         // the lamp, along the upper edges
    float bounce = bevel * smoothstep(0.2, 1.0, -side);             // the table, along the lower ones
    float sheen = smoothstep(-0.1, 0.13, lampward) * lit;           // the lampshade, over the top
    vec3 enamel = albedo * (diffuse + gloss * (0.3 * sheen * normal.z - 0.2 * normal.z + 0.2 * bounce)) + gloss * (0.035 * sheen * sheen * normal.z + glint * (0.2 + 0.5 * albedo));
    vec3 steel = albedo * (0.1 + 0.42 * diffuse + 0.8 * sheen * sheen * normal.z + 1.4 * glint + 0.25 * bounce) + 0.1 * glint;
    return mix(enamel, steel, metal);
}

// chalk is the faint baulk line with its D, and the table's spots. mood.w is the pixels in a unit.
float chalk(vec2 at) {
    const float baulk = -7.5;
    float line = max(abs(at.y - baulk), abs(at.x) - 20.0);
    float d = max(abs(distance(at, vec2(0.0, baulk)) - 4.5), at.y - baulk);
    float spots = distance(vec2(at.x, abs(at.y - 3.75)), vec2(0.0, 3.75)) - 0.07;
    return clamp((0.035 - min(min(line, d), spots)) * mood.w + 0.5, 0.0, 1.0);
}

void main() {
    vec3 albedo = vPaint.rgb * vPaint.rgb;
    vec3 lamp = pool(vPlace.xy);
    float open = vPlace.w;
    float lit = 1.0;
#ifdef FLOOR
    vec2 onShade = vPlace.xy * toShade.xy + toShade.zw;
    vec2 fromCentre = abs(onShade - 0.5);
    vec2 hidden = texture(shade, onShade).rg * step(max(fromCentre.x, fromCentre.y), 0.5);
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
    albedo += mood.z * chalk(vPlace.xy) * (albedo + 0.02);
    vec3 light = albedo * lamp * (nap * open * (0.3 + 0.7 * lit));
#else
    float grain = 1.0 + mood.y * dot(2.0 * texture(grains, vUV).rgb - 1.0, vGrain);
    vec3 light = shine(albedo * grain, normalize(vFacing.xyz), vFacing.w, vPaint.a, lit) * lamp * open;
#endif
    colour.rgb = sqrt(light);
}
