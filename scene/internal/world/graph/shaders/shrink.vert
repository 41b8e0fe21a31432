// Fills the target.
layout(location = 0) in vec4 corner;

out vec2 vUV;

void main() {
    vUV = 0.5 + 0.5 * corner.xy;
    gl_Position = corner;
}
