// Fills the viewport.
layout(location = 0) in vec4 corner;

void main() {
    gl_Position = vec4(corner.xy, 0.0, 1.0);
}
