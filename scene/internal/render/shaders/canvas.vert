// A canvas.Vertex. What each part means is up to the brush.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 tint;
layout(location = 2) in vec4 shape;
layout(location = 3) in vec4 extra;

uniform vec4 toClip;

out vec2 vLocal;
out vec4 vTint;
out vec4 vShape;
out vec4 vExtra;

void main() {
    vLocal = place.zw;
    vTint = tint;
    vShape = shape;
    vExtra = extra;
    gl_Position = vec4(place.xy * toClip.xy + toClip.zw, 0.0, 1.0);
}
