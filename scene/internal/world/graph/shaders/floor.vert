// What has its light painted on.
#include <vertex.glsl>
#include <shot.glsl>

out vec3 vColour;

void main() {
    vColour = paint.rgb * shot.z;
    gl_Position = MVP * vec4(place.xyz, 1.0);
}
