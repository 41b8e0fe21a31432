// Lights a solid at its corners, which leaves little to do for each pixel.
#include <vertex.glsl>
#include <lighting.glsl>

out vec3 vColour;
#ifdef GRAIN
out vec2 vUV;
#endif

void main() {
    vec3 at = (ModelViewMatrix * vec4(place.xyz, 1.0)).xyz;
    vec3 normal = mat3(ModelViewMatrix) * facing.xyz;
    vec3 albedo = paint.rgb * paint.rgb;
    vec3 light = glowing(shade(albedo, normal, at, facing.w, paint.a) * solidPool(place.xy), albedo, place.w);
    vColour = sqrt(light) * (rim(normal, normalize(-at)) * shot.z);
#ifdef GRAIN
    vUV = detail.xy;
#endif
    gl_Position = MVP * vec4(place.xyz, 1.0);
}
