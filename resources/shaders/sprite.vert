// One instance, or one point, is one Sprite: see runtime/game/frame.h. The renderer adds the #version line.
layout(location = 0) in vec4 a_place; // centre, half size
layout(location = 1) in vec4 a_form;  // direction, corner radius, stroke
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec3 a_style; // shape, is a creature, is a glow

uniform vec3 u_toPixels; // offset, scale
uniform vec2 u_pixelCount;

// Lengths are in device pixels from here on, so an edge is one pixel soft at any zoom.
#ifdef AS_POINTS
flat out vec2 v_axis; // the direction, as long as the point is wide
#else
out vec2 v_point;
#endif
flat out vec4 v_size; // half size, corner radius, stroke
flat out vec4 v_color;
flat out vec3 v_style;

void main()
{
    float scale = u_toPixels.z;
    v_size = vec4(a_place.zw, a_form.zw) * scale;
    v_color = a_color;
    v_style = a_style;

#ifdef AS_POINTS
    float reach = a_style.x < 0.5 ? length(v_size.xy - v_size.z) + v_size.z : v_size.x;
    gl_PointSize = 2.0 * reach + 1.0;
    v_axis = a_form.xy * (2.0 * reach + 1.0);
    vec2 pixel = u_toPixels.xy + a_place.xy * scale;
#else
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    v_point = corner * (v_size.xy + 0.5);
    vec2 pixel = u_toPixels.xy + a_place.xy * scale + v_point.x * a_form.xy + v_point.y * vec2(-a_form.y, a_form.x);
#endif
    gl_Position = vec4((pixel / u_pixelCount * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
