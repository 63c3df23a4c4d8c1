#include "model/runtime/scene/Viewpoint.h"

namespace footlight::runtime {

Viewpoint::Viewpoint(const DisplayItem& camera, Size stage)
{
    const RectF covered = camera.glide.value_or(RectF::of(camera.rect));
    Transform turn = camera.transform;
    turn.dx = turn.dy = 0;
    const std::optional<Transform> undone = turn.inverted();
    if (covered.isEmpty() || !undone)
        return;
    const double zoom = std::min(stage.width / covered.width(), stage.height / covered.height());
    m_lens = undone->then(Transform::scale(zoom, zoom));
    m_center = camera.transform.map(covered.center());
    m_stageCenter = RectF::of(Rect::at({}, stage)).center();
    m_glides = camera.glide.has_value();
}

Transform Viewpoint::toStage(PointF scrollRate) const
{
    const double share = std::clamp(std::max(scrollRate.x, scrollRate.y), 0.0, 1.0);
    Transform map{1 + (m_lens.m11 - 1) * share, m_lens.m12 * share, m_lens.m21 * share, 1 + (m_lens.m22 - 1) * share};
    const PointF way = m_center - m_stageCenter;
    const PointF shift = m_stageCenter - map.map(m_stageCenter + PointF{way.x * scrollRate.x, way.y * scrollRate.y});
    map.dx = m_glides ? shift.x : toCoordinate(shift.x);
    map.dy = m_glides ? shift.y : toCoordinate(shift.y);
    return map;
}

void Viewpoint::place(DisplayItem& item, PointF scrollRate) const
{
    if (isPlain())
        return;
    const bool staysOnPixels = !m_glides && !item.glide && item.transform == item.placement();
    item.transform = item.transform.then(toStage(scrollRate));
    if (staysOnPixels)
        item.transform = item.placement();
}

} // namespace footlight::runtime
