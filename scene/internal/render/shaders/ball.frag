// A sphere. vShape: its radius, and the direction it is turned to.
#include <brush.glsl>

void main() {
    vec2 p = vLocal / vShape.x;
    vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    vec2 turned = vec2(dot(p, vShape.yz), dot(p, vec2(-vShape.z, vShape.y)));
    float spot = clamp((0.29 - distance(vec3(turned, normal.z), vec3(0.52, 0.0, 0.854))) * vShape.x + 0.5, 0.0, 1.0);
    vec3 albedo = mix(vec3(1.0, 0.97, 0.87), vec3(0.86, 0.13, 0.1), spot);
    vec3 lit = min(lacquer(albedo, normal, 0.84), 1.0);
    colour = vTint * vec4(lit, 1.0) * clamp((1.0 - length(p)) * vShape.x + 0.5, 0.0, 1.0);
}
