// Ink in a groove, whose wall is a dark line round it.

in vec3 vSheet;
in vec4 vInk;

uniform sampler2D glyphs;

out vec4 colour;

void main() {
    float inside = (textureLod(glyphs, vSheet.xy, 0.0).r - 0.5) * vSheet.z + 0.5;
    float ink = clamp(inside, 0.0, 1.0);
    float groove = clamp(inside + 0.06 * vSheet.z, 0.0, 1.0) - ink;
    colour = vec4(vInk.rgb * ink, vInk.a * (ink + 0.35 * groove));
}
