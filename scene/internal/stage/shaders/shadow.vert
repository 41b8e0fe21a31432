layout(location = 0) in vec4 place;    // on the floor, and from the caster's centre
layout(location = 1) in vec4 caster;   // half its size, and where the shadow of its top lands

uniform vec4 toShade;

out vec2 vLocal;
flat out vec4 vCaster;

void main() {
    vLocal = place.zw;
    vCaster = caster;
    gl_Position = vec4(2.0 * (place.xy * toShade.xy + toShade.zw) - 1.0, 0.0, 1.0);
}
