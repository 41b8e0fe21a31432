// The shadow of a moving thing. The still's alpha says where something stands in its way.
#include <brush.glsl>

void main() {
    colour = vTint * boxCoverage() * (1.0 - texelFetch(picture, ivec2(gl_FragCoord.xy), 0).a);
}
