// Shrinks a picture to as little as half its size: one linear lookup averages 2 x 2 pixels.

in vec2 vUV;

uniform sampler2D picture;

out vec4 colour;

void main() {
    colour = textureLod(picture, vUV, 0.0);
}
