#include <vertex.glsl>

out vec3 vField;
out vec4 vAt;     // in the camera's space, and the glow
out vec4 vNormal; // likewise, and the metalness
out vec4 vPaint;
out vec4 vDetail;

void main() {
    vField = place.xyz;
    vAt = vec4((ModelViewMatrix * vec4(place.xyz, 1.0)).xyz, place.w);
    vNormal = vec4(mat3(ModelViewMatrix) * facing.xyz, facing.w);
    vPaint = paint;
    vDetail = detail;
    gl_Position = MVP * vec4(place.xyz, 1.0);
}
