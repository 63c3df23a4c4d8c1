#include "app/editor/workspace/StageStrip.h"

#include "views/canvas/Marks.h"
#include "views/common/PanelParts.h"

#include <QGridLayout>
#include <QPainter>

namespace footlight::app {

StageStrip::StageStrip(const QColor& accent, QWidget* parent)
    : QWidget(parent)
    , m_accent(accent)
{
    hide();
}

void StageStrip::layOut(QWidget* heading, QWidget* detail, QWidget* firstButton, QWidget* secondButton)
{
    views::embolden(heading);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 8, 8, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(heading, 0, 0);
    grid->addWidget(detail, 1, 0);
    grid->addWidget(firstButton, 0, 1, 2, 1);
    grid->addWidget(secondButton, 0, 2, 2, 1);
    grid->setColumnStretch(0, 1);
}

void StageStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), views::mixed(palette().color(QPalette::Window), m_accent, 0.2));
    painter.fillRect(0, 0, 4, height(), m_accent);
}

} // namespace footlight::app
