// Draws a shape from its signed distance, which gives smooth edges without multisampling.
#ifdef AS_POINTS
flat in vec2 v_axis;
#else
in vec2 v_point;
#endif
flat in vec4 v_size;
flat in vec4 v_color;
flat in vec3 v_style;

out vec4 o_color;

// Negative inside. The shapes are numbered as in SpriteShape.
float distanceToEdge(vec2 point, float radius)
{
    if (v_style.x < 0.5) {
        vec2 beyond = abs(point) - v_size.xy + v_size.z;
        return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_size.z;
    }
    float side = 0.866 * abs(point.y);
    float forward = max(side + 0.5 * point.x, -point.x);
    float backward = max(side - 0.5 * point.x, point.x);
    if (v_style.x < 1.5)
        return forward - 0.5 * radius;
    if (v_style.x < 2.5)
        return 0.707 * (abs(point.x) + abs(point.y) - radius);
    return v_style.x < 3.5 ? max(forward, backward) - 0.866 * radius : min(forward, backward) - 0.5 * radius;
}

void main()
{
#ifdef AS_POINTS
    vec2 v_point = (gl_PointCoord - 0.5) * mat2(v_axis, -v_axis.y, v_axis.x);
#endif
    float radius = v_size.x;
    float edge = distanceToEdge(v_point, radius);
    float cover = clamp(0.5 - edge, 0.0, 1.0);
    vec3 color = v_color.rgb;

    if (v_size.w > 0.0)
        cover *= clamp(0.5 + edge + v_size.w, 0.0, 1.0);
    if (v_style.z > 0.5) {
        float depth = max(-edge / radius, 0.0);
        cover = depth * depth;
    }
    if (v_style.y > 0.5) {
        float rim = clamp(edge + 1.2 + 0.07 * radius, 0.0, 1.0);
        vec3 eye = (v_style.x < 0.5 ? vec3(0.36, 0.33, 0.16) : vec3(0.14, 0.21, 0.11)) * radius;
        float pupil = clamp(0.5 + eye.z - length(vec2(v_point.x, abs(v_point.y)) - eye.xy), 0.0, 1.0);
        color *= (1.0 - 0.42 * rim) * (1.0 - 0.88 * pupil);
    }
    o_color = vec4(color, 1.0) * (v_color.a * cover);
}
