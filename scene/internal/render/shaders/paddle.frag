// A capsule turned like a cue: ivory ends, brass rings, and an inlay between them.
// vShape: half its straight part, its radius, and its direction. vExtra: the inlay.
#include <brush.glsl>

float past(float x) {
    return clamp(abs(vLocal.x) - x + 0.5, 0.0, 1.0);
}

void main() {
    float radius = vShape.y;
    vec2 p = vec2(vLocal.x - clamp(vLocal.x, -vShape.x, vShape.x), vLocal.y) / radius;
    vec3 normal = vec3(p.x * vShape.zw + p.y * vec2(-vShape.w, vShape.z), sqrt(max(1.0 - dot(p, p), 0.0)));
    float ring = 0.58 * vShape.x;
    vec3 albedo = mix(vExtra.rgb, vec3(0.62, 0.4, 0.13), past(ring));
    albedo = mix(albedo, vec3(0.99, 0.95, 0.85), past(ring + 0.5 * radius));
    float gleam = smoothstep(0.8, 0.98, dot(normal, normalize(vec3(0.0, toLamp.yz))));
    vec3 lit = min(lacquer(albedo, normal, 0.5) + 0.22 * gleam, 1.0);
    colour = vTint * vec4(lit, 1.0) * clamp((1.0 - length(p)) * radius + 0.5, 0.0, 1.0);
}
