in vec4 vColour;
in vec2 vThreads;

out vec4 colour;

void main() {
    vec2 scrambled = fract(floor(vThreads) * vec2(0.3183099, 0.3678794)) * 17.0;
    float weave = fract(scrambled.x * scrambled.y * (scrambled.x + scrambled.y)) - 0.5;
    colour = vec4(vColour.rgb * (1.0 + vColour.a * weave), 1.0);
}
