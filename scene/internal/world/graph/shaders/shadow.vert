#include <soft.glsl>
#include <lighting.glsl>

uniform mat4 ModelViewMatrix;

out vec4 vLocal; // in widths of the edge
out vec4 vCloth; // and the radius
#ifdef MAPS
uniform vec4 tiling;
uniform vec4 spread; // from the field to the cloth's picture
out vec2 vUV;
#endif

void main() {
    gl_Position = MVP * vec4(place.xyz, 1.0);
    float sharp = sharpness(shot.w / gl_Position.w);
    vLocal = local * sharp;
    vCloth = vec4(clothColour(tint.rgb, ModelViewMatrix[2].xyz, place.xy), edge.x * sharp + 0.5);
#ifdef MAPS
    vUV = (0.5 + place.xy * spread.xy) * tiling.xy + tiling.zw;
#endif
}
