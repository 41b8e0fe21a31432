in vec4 vTop;
in vec4 vSide;

out vec4 colour;

void main() {
    float inward = clamp(vTop.a, 0.0, 1.0);
    float edge = 1.0 - inward;
    vec3 base = mix(vTop.rgb, vSide.rgb, edge * edge);
    colour = vec4(base + (vSide.a * inward * edge) * (0.45 + base), 1.0);
}
