#include "views/score/SoundGestures.h"

#include "model/movie/score/SoundEdits.h"
#include "views/document/Document.h"
#include "views/score/ScoreRows.h"

namespace footlight::views {

namespace {

class SoundHandleDrag : public Gesture {
public:
    SoundHandleDrag(Document& document, SpanId span, const SoundBar& bar, SoundHandle handle, QPointF press,
                    std::unique_ptr<Gesture> barGesture)
        : m_document(document)
        , m_span(span)
        , m_bar(bar)
        , m_handle(handle)
        , m_pointer(press)
        , m_pressedSeconds(bar.secondsAt(press.x()))
        , m_volume(bar.cue().volume)
        , m_barGesture(std::move(barGesture))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const QPointF step = position - std::exchange(m_pointer, position);
        if (!std::exchange(m_hasBegun, true))
            m_movesBar = m_handle == SoundHandle::Volume && std::abs(step.x()) > std::abs(step.y());
        if (m_movesBar) {
            m_barGesture->drag(position, modifiers);
            setHint(m_barGesture->hint(), m_barGesture->isRefused());
            return;
        }
        movie::SoundCue cue = m_bar.cue();
        const double later = m_bar.secondsAt(position.x()) - m_pressedSeconds;
        if (m_handle == SoundHandle::FadeIn) {
            cue.fadeIn = lengthened(cue.fadeIn, later, cue.fadeOut);
        } else if (m_handle == SoundHandle::FadeOut) {
            cue.fadeOut = lengthened(cue.fadeOut, -later, cue.fadeIn);
        } else {
            m_volume -= step.y() * (modifiers.testFlag(Qt::ShiftModifier) ? 1 : 100 / (m_bar.yOf(0) - m_bar.yOf(1)));
            // A drag stops at the top of the bar, so that full volume is easy to find again.
            cue.volume = std::clamp(qRound(m_volume), 0, std::max(cue.volume, 100));
        }
        const Result<movie::Movie> edited = movie::withHeardCue(m_document.settledMovie(), m_span, cue);
        setHint(edited ? handleReading(cue, m_handle) : QString::fromStdString(edited.error().message), !edited);
        m_document.preview(edited, Selection{.spans = {m_span}});
    }

    void click() override { m_barGesture->click(); }

    QString title() const override
    {
        if (m_movesBar)
            return m_barGesture->title();
        if (m_handle == SoundHandle::Volume)
            return tr("Change Volume");
        return m_handle == SoundHandle::FadeIn ? tr("Fade In") : tr("Fade Out");
    }

private:
    /// In hundredths of a second, and no further than to the other fade.
    int lengthened(int fade, double seconds, int other) const
    {
        const double whole = m_bar.seconds() * 1000;
        const double shown = std::min<double>(fade, whole);
        return 10 * toCoordinate(std::clamp(shown + seconds * 1000, 0.0, std::max(whole - other, shown)) / 10);
    }

    Document& m_document;
    SpanId m_span;
    SoundBar m_bar;
    SoundHandle m_handle;
    QPointF m_pointer;
    double m_pressedSeconds;
    double m_volume;
    std::unique_ptr<Gesture> m_barGesture;
    bool m_hasBegun = false;
    bool m_movesBar = false;
};

} // namespace

std::unique_ptr<Gesture> soundGesture(Document& document, SpanId span, const SoundBar& bar, SoundHandle handle,
                                      QPointF press, std::unique_ptr<Gesture> barGesture)
{
    return std::make_unique<SoundHandleDrag>(document, span, bar, handle, press, std::move(barGesture));
}

} // namespace footlight::views
