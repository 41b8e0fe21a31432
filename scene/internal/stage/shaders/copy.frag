// Copies the still picture, shifted by whole pixels and dimmed.

uniform sampler2D still;
uniform vec4 shift; // x, y, brightness

out vec4 colour;

void main() {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy - shift.xy), ivec2(0), textureSize(still, 0) - 1);
    colour = vec4(texelFetch(still, pixel, 0).rgb * shift.z, 1.0);
}
