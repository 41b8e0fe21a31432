// A soft, flat shape: a rectangle grown by a radius.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 local; // from its centre, and half the rectangle
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 edge;  // the radius, the stroke and the blur

uniform mat4 MVP;

// sharpness returns how fast its edge fades, for each unit: over the blur, but never in less than a pixel.
float sharpness(float pixelsPerUnit) {
    return 1.0 / max(2.0 * edge.z, 1.4 / pixelsPerUnit);
}
