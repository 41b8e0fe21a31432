// A glyph set into a surface: the groove's wall is dark on the lamp's side and catches light on the other.

in vec2 vUV;
flat in vec3 vEdge; // a small step towards the lamp, and the sharpness of an edge
flat in vec4 vInk;

uniform sampler2D glyphs;

out vec4 colour;

float inside(vec2 uv) {
    return clamp((texture(glyphs, uv).r - 0.5) * vEdge.z + 0.5, 0.0, 1.0);
}

void main() {
    float here = inside(vUV);
    float wall = inside(vUV - vEdge.xy) * (1.0 - here) * vInk.a;
    float lip = inside(vUV + vEdge.xy) * (1.0 - here) * vInk.a;
    colour = vInk * here + vec4(0.0, 0.0, 0.0, 0.45) * wall + vec4(0.16) * lip;
}
