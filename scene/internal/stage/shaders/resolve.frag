// Averages each pixel's samples. One linear lookup covers 2 x 2 of them, and four cover 3 x 3.

uniform sampler2D samples;
uniform vec4 toSamples; // scale and offset from the target's pixels
uniform vec4 spread;

out vec4 colour;

void main() {
    vec2 uv = gl_FragCoord.xy * toSamples.xy + toSamples.zw;
#ifdef WIDE
    colour = 0.25 * (texture(samples, uv + spread.xy) + texture(samples, uv - spread.xy) +
        texture(samples, uv + spread.zw) + texture(samples, uv - spread.zw));
#else
    colour = texture(samples, uv);
#endif
}
