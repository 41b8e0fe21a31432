// g3n's lights, which it gives in the camera's space. Light is summed on squared colours, which is near enough to linear.
#include <shot.glsl>

uniform vec3 AmbientLightColor[1];
uniform vec3 DirLight[4];   // the colour and direction of the lamp, and of the fill light
uniform vec3 PointLight[3]; // the colour, position and decay of the ball's light

// pool returns the share of the light that falls at a place: warm in the middle, dimmer and cooler towards the corners.
vec3 pool(vec2 at) {
    vec2 offset = (at - vec2(0.0, 1.0)) * vec2(1.0 / 21.0, 1.0 / 17.5);
    float away = dot(offset, offset) * shot.x;
    return vec3(1.2, 1.15, 1.08) / (1.0 + away * (vec3(0.7, 0.62, 0.52) + 0.45 * away));
}

// solidPool is weaker, since bricks in the corners must stay easy to read.
vec3 solidPool(vec2 at) {
    return mix(pool(at), vec3(1.0), 0.6);
}

// diffuse returns the light on a surface.
vec3 diffuse(vec3 normal) {
    return AmbientLightColor[0] + DirLight[0] * max(dot(normal, DirLight[1]), 0.0) + DirLight[2] * max(dot(normal, DirLight[3]), 0.0);
}

// ballLight wraps round, so that it also grazes the tops of bricks.
vec3 ballLight(vec3 normal, vec3 at) {
    vec3 toBall = PointLight[1] - at;
    float squared = dot(toBall, toBall) + 0.01;
    return PointLight[0] * max(0.45 + 0.55 * dot(normal, toBall) * inversesqrt(squared), 0.0) / (1.0 + PointLight[2].y * squared);
}

// sheen returns how nearly a surface mirrors the lamp, which is wide.
float sheen(vec3 normal, vec3 toEye) {
    float s = max(dot(normal, normalize(DirLight[1] + toEye)), 0.0);
    s *= s;
    s *= s;
    return s * s;
}

// shade returns the light that leaves a surface.
vec3 shade(vec3 albedo, vec3 normal, vec3 at, float metal, float gloss) {
    vec3 light = diffuse(normal) + ballLight(normal, at);
    float broad = sheen(normal, normalize(-at)) * gloss;
    vec3 enamel = albedo * (light + 0.3 * broad - 0.12 * gloss * light) + 0.045 * broad * broad * broad;
    vec3 steel = albedo * (0.62 * light + 1.05 * broad * broad);
    return mix(enamel, steel, metal);
}

// glowing adds what a surface gives off: its own colour up to a glow of 1, and white beyond that.
vec3 glowing(vec3 light, vec3 albedo, float glow) {
    return mix(light, max(light, albedo), min(glow, 1.0)) + max(glow - 1.0, 0.0);
}

// rim darkens a surface as it turns away from the eye, so that an outline fades into the dark cloth and shows no steps.
float rim(vec3 normal, vec3 toEye) {
    return 0.3 + 0.7 * smoothstep(-0.12, 0.2, dot(normal, toEye));
}

// clothColour returns the final colour of cloth in the lamp's light.
vec3 clothColour(vec3 paint, vec3 normal, vec2 at) {
    return paint * sqrt(diffuse(normal) * pool(at)) * shot.z;
}
