// What a box standing on the floor hides: the lamp (red) and the room (green). Casters add up.

in vec2 vLocal;
flat in vec4 vCaster;

out vec4 colour;

float outside(vec2 p) {
    const float corner = 0.2;
    vec2 q = abs(p) - vCaster.xy + corner;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

// slice is the shadow of the box's section at a share of its height. The lamp is wide, so higher ones are softer.
float slice(float height) {
    float blur = 0.05 + 0.22 * height;
    return 1.0 - smoothstep(-blur, blur, outside(vLocal - vCaster.zw * height) - 0.04);
}

void main() {
    float near = 1.0 - clamp(outside(vLocal) / 0.8, 0.0, 1.0);
    colour = vec4(max(max(slice(0.2), slice(0.55)), slice(1.0)), 0.7 * near * near * near, 0.0, 0.0);
}
