#include "app/editor/workspace/StageBanner.h"

#include "model/movie/Movie.h"
#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace footlight::app {

StageBanner::StageBanner(QWidget* parent)
    : StageStrip(views::refusalColor, parent)
    , m_place(views::wrappingLabel("errorPlace", this))
    , m_message(views::wrappingLabel("errorMessage", this))
{
    setObjectName("errorBanner");
    for (QLabel* label : {m_place, m_message})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* showLine = new QPushButton(views::icon("script"), tr("Show Line"), this);
    showLine->setObjectName("showErrorLine");
    connect(showLine, &QPushButton::clicked, this,
            [this] { emit scriptRequested(m_error.member, m_error.line, m_error.column); });
    m_showLine = showLine;
    QToolButton* dismiss = views::iconButton("close", tr("Dismiss"), "dismissError", this);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    layOut(m_place, m_message, showLine, dismiss);
}

void StageBanner::showErrors(const movie::Movie& movie, const std::vector<Diagnostic>& errors)
{
    if (errors.empty())
        return;
    m_error = errors.front();
    const movie::Member* script = movie.member(m_error.member);
    QStringList place{script ? tr("Error in “%1”").arg(QString::fromStdString(script->displayName())) : tr("Error")};
    if (m_error.line > 0)
        place << tr("line %1").arg(m_error.line);
    if (m_error.channel > 0)
        place << tr("sprite %1").arg(m_error.channel);
    if (m_error.frame > 0)
        place << tr("frame %1").arg(m_error.frame);
    if (errors.size() > 1)
        place << tr("and %1 more in the Message window").arg(errors.size() - 1);
    m_place->setText(place.join(u", "));
    // The Message window has it whole; here it must leave room for the stage.
    m_message->setText(fontMetrics().elidedText(QString::fromStdString(m_error.message).simplified(), Qt::ElideRight,
                                                200 * fontMetrics().averageCharWidth()));
    m_showLine->setVisible(script != nullptr);
    show();
}

void StageBanner::forgetErrorsIn(const std::vector<MemberId>& changed)
{
    if (std::ranges::find(changed, m_error.member) != changed.end())
        hide();
}

} // namespace footlight::app
