#include <shot.glsl>

in vec3 vColour;
#ifdef GRAIN
in vec2 vUV;
uniform sampler2D grain;
#endif

out vec4 colour;

void main() {
    colour = vec4(vColour, 1.0);
#ifdef GRAIN
    colour.rgb *= 1.0 + shot.y * (2.0 * textureLod(grain, vUV, 0.0).r - 1.0);
#endif
}
