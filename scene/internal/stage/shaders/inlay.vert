layout(location = 0) in vec4 place; // position, and how much it shines by itself
layout(location = 1) in vec4 sheet; // place in the sheet, and the step there that is one unit towards the lamp
layout(location = 2) in vec4 ink;
layout(location = 3) in vec4 range; // the units that the sheet's values span

#include <lamp.glsl>

uniform mat4 toClip;
uniform vec4 samples; // in one unit

out vec2 vUV;
flat out vec3 vEdge;
flat out vec4 vInk;

void main() {
    vUV = sheet.xy;
    vEdge = vec3(sheet.zw * 0.055, range.x * samples.x);
    vInk = vec4(ink.rgb * mix(sqrt(mix(pool(place.xy), vec3(1.0), 0.45)), vec3(1.0), place.w), ink.a);
    gl_Position = toClip * vec4(place.xyz, 1.0);
}
