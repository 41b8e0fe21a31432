// What every brush is given.

in vec2 vLocal;
in vec4 vTint;
in vec4 vShape;
in vec4 vExtra;

uniform sampler2D picture;
uniform vec4 toLamp; // a unit vector in the picture's axes, with y down

out vec4 colour;

// boxCoverage is for a rounded box. vShape: half its size, its radius, its stroke. vExtra.x: its edge's sharpness.
float boxCoverage() {
    vec2 q = abs(vLocal) - vShape.xy + vShape.z;
    float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - vShape.z;
    float cover = clamp(0.5 - outside * vExtra.x, 0.0, 1.0) - clamp(0.5 - (outside + vShape.w) * vExtra.x, 0.0, 1.0);
    return vExtra.x < 1.0 ? cover * cover * (3.0 - 2.0 * cover) : cover;
}

// lacquer lights a rounded, polished thing. The normal is in the picture's axes, with y down.
vec3 lacquer(vec3 albedo, vec3 normal, float ambient) {
    float facing = dot(normal, toLamp.xyz);
    return albedo * (ambient + (1.04 - ambient) * max(facing, 0.0)) + 0.55 * smoothstep(0.9, 0.99, facing);
}
