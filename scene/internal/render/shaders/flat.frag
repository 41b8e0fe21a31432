// Shapes, and letters and glyphs from the sheet, for which vExtra.y is the contrast.
#include <brush.glsl>

void main() {
    if (vExtra.y > 0.0) {
        colour = vTint * clamp((textureLod(picture, vLocal, 0.0).r - 0.5) * vExtra.y + 0.5, 0.0, 1.0);
    } else {
        colour = vTint * boxCoverage();
    }
}
