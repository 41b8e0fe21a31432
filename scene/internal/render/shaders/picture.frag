#include <brush.glsl>

uniform vec4 toPicture; // scale, offset

void main() {
    colour = vTint * texture(picture, vLocal * toPicture.xy + toPicture.zw, -0.5); // the bias keeps small icons crisp
}
