// Copies the still picture, shifted by whole pixels and dimmed.

uniform sampler2D still;
uniform vec4 toStill; // the offset, the direction of rows, and the brightness

out vec4 colour;

void main() {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy * vec2(1.0, toStill.z) + toStill.xy), ivec2(0), textureSize(still, 0) - 1);
    colour = vec4(texelFetch(still, pixel, 0).rgb * toStill.w, 1.0);
}
