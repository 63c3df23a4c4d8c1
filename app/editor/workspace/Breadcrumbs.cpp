#include "app/editor/workspace/Breadcrumbs.h"

#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight::app {

Breadcrumbs::Breadcrumbs(views::Document& document, QWidget* parent)
    : StageStrip(views::behaviorColor, parent)
    , m_document(document)
    , m_row(new QHBoxLayout)
{
    setObjectName("breadcrumbs");
    QLabel* note = views::noteLabel("breadcrumbNote", this);
    note->setText(tr("Every use follows."));
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_row->setSpacing(0);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(10, 2, 10, 2);
    whole->addLayout(m_row);
    whole->addWidget(note, 1);
    connect(&document, &views::Document::changed, this, &Breadcrumbs::follow);
}

void Breadcrumbs::follow()
{
    constexpr int widestTitle = 120;
    QStringList titles{tr("Movie")};
    for (const movie::Opening& opening : m_document.movie().openings())
        titles << fontMetrics().elidedText(views::memberTitle(m_document.movie(), opening.clip), Qt::ElideRight,
                                           widestTitle);
    if (std::exchange(m_titles, titles) == titles)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_row->takeAt(0)})
        views::retire(item->widget());
    for (int depth = 0; depth < titles.size(); ++depth) {
        QToolButton* button
            = views::textButton(views::plainMenuText(titles[depth]), QStringLiteral("breadcrumb%1").arg(depth), this);
        button->setIcon(views::icon(depth == 0 ? "back" : "chevron-right"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        if (depth + 1 == titles.size())
            views::embolden(button);
        connect(button, &QToolButton::clicked, this, [this, depth] { m_document.closeClips(depth); });
        m_row->addWidget(button);
    }
    setVisible(m_document.isInClip());
}

} // namespace footlight::app
