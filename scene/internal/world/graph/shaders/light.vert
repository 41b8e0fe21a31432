#include <soft.glsl>
#include <shot.glsl>

out vec4 vLocal;
out vec4 vTint;
out vec3 vEdge; // the radius, the stroke and the sharpness

void main() {
    gl_Position = MVP * vec4(place.xyz, 1.0);
    vLocal = local;
    vTint = vec4(tint.rgb * shot.z, tint.a);
    vEdge = vec3(edge.xy, sharpness(shot.w / gl_Position.w));
}
