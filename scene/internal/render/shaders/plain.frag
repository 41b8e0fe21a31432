// One colour, or a gradient, with no edge to work out.
#include <brush.glsl>

void main() {
    colour = vTint;
}
