in vec4 vLocal;
in vec4 vTint;
in vec3 vEdge;

out vec4 colour;

void main() {
    float outside = length(max(abs(vLocal.xy) - vLocal.zw, 0.0)) - vEdge.x;
    vec2 cover = clamp(0.5 - vec2(outside, outside + vEdge.y) * vEdge.z, 0.0, 1.0);
    cover *= cover * (3.0 - 2.0 * cover);
    colour = vTint * (cover.x - cover.y);
}
