#include "views/cast/Notice.h"

#include "views/common/PanelParts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace footlight::views {

Notice::Notice(const QString& objectName, QWidget* parent)
    : QWidget(parent)
    , m_label(wrappingLabel(objectName + QStringLiteral("Text"), this))
    , m_row(new QHBoxLayout(this))
{
    setObjectName(objectName);
    m_row->setContentsMargins(8, 3, 4, 3);
    m_row->setSpacing(2);
    m_row->addWidget(m_label, 1);
    hide();
}

void Notice::setText(const QString& text)
{
    m_label->setText(text);
    setVisible(!text.isEmpty());
}

QWidget* Notice::addButton(const QString& text, const QString& objectName, const std::function<void()>& click)
{
    QToolButton* button = textButton(text, objectName, this);
    embolden(button);
    connect(button, &QToolButton::clicked, this, click);
    m_row->addWidget(button);
    return button;
}

void Notice::paintEvent(QPaintEvent*)
{
    QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(36);
    QPainter(this).fillRect(rect(), tint);
}

} // namespace footlight::views
