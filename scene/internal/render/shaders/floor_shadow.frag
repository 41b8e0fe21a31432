// The shadow of a moving thing. The still's alpha says where something stands in its way.
#include <brush.glsl>

uniform vec4 rows; // the step and the first: see gpu.Target.Rows

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.x, gl_FragCoord.y * rows.x + rows.y);
    colour = vTint * boxCoverage() * (1.0 - texelFetch(picture, pixel, 0).a);
}
