#include "app/editor/workspace/SharedTextBar.h"

#include "model/movie/score/TextEdits.h"
#include "views/canvas/Marks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QLabel>
#include <QPushButton>

namespace footlight::app {

SharedTextBar::SharedTextBar(views::Document& document, QWidget* parent)
    : StageStrip(views::behaviorColor, parent)
    , m_document(document)
    , m_seen(document.movie())
    , m_heading(views::wrappingLabel("sharedTextHeading", this))
{
    setObjectName("sharedTextBar");
    QLabel* detail = views::noteLabel("sharedTextDetail", this);
    detail->setText(tr("They have the new words too."));
    auto* own = new QPushButton(tr("Change Only This One"), this);
    own->setObjectName("ownText");
    connect(own, &QPushButton::clicked, this, [this] {
        hide();
        m_document.apply(tr("Change Only This One"), movie::keepTextForSprite(m_document.settle(), m_before, m_sprite));
    });
    auto* all = new QPushButton(tr("Keep Everywhere"), this);
    connect(all, &QPushButton::clicked, this, &QWidget::hide);
    layOut(m_heading, detail, own, all);
    connect(&document.history(), &QUndoStack::indexChanged, this, &SharedTextBar::follow);
    connect(&document, &views::Document::wasReset, this, [this] {
        m_seen = m_document.movie();
        hide();
    });
}

void SharedTextBar::follow()
{
    const movie::Movie& movie = m_document.movie();
    const movie::Movie before = std::exchange(m_seen, movie);
    const bool isNewStep = std::exchange(m_seenStep, m_document.history().index()) < m_document.history().index();
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const movie::Span* span = isNewStep && spans.size() == 1 ? movie.span(spans.front()) : nullptr;
    const Frame frame = span ? std::clamp(m_document.frame(), span->start, span->end) : 1;
    const MemberId id = span ? span->memberAt(frame) : MemberId();
    const auto* was = before.member(id) ? before.member(id)->as<movie::Text>() : nullptr;
    const auto* is = movie.member(id) ? movie.member(id)->as<movie::Text>() : nullptr;
    if (!was || !is || was->text == is->text || movie::spritesShowing(movie, id).size() < 2)
        return hide();
    // Further typing is still measured against what the others said at first.
    if (isHidden() || m_before.id != id)
        m_before = *before.member(id);
    m_sprite = spans.front();
    m_heading->setText(tr("Other sprites share the text “%1”").arg(QString::fromStdString(m_before.displayName())));
    show();
}

} // namespace footlight::app
