#include <brush.glsl>

void main() {
    colour = vTint * texture(picture, vLocal, -0.5); // the bias keeps small icons crisp
}
