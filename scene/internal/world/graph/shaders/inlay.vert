// A glyph. paint is its ink, and detail its place in the sheet and the units that the sheet's values span.
#include <vertex.glsl>
#include <lighting.glsl>

out vec3 vSheet; // the place, and the sharpness of an edge
out vec4 vInk;

void main() {
    gl_Position = MVP * vec4(place.xyz, 1.0);
    vec3 light = sqrt(diffuse(mat3(ModelViewMatrix) * facing.xyz) * solidPool(place.xy));
    vSheet = vec3(detail.xy, detail.z * shot.w / gl_Position.w);
    vInk = vec4(paint.rgb * mix(min(light, 1.0), vec3(1.0), place.w) * shot.z, paint.a);
}
