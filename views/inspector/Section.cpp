#include "views/inspector/Section.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace footlight::views {

Section::Section(const QString& objectName, QWidget* content, QWidget* parent)
    : QWidget(parent)
    , m_fold(iconButton(QStringLiteral("chevron-down"), {}, objectName + QStringLiteral("Fold"), this))
    , m_heading(new QHBoxLayout)
{
    setObjectName(objectName);
    m_fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    embolden(m_fold);
    m_heading->addWidget(m_fold);
    m_heading->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 6);
    column->setSpacing(4);
    column->addLayout(m_heading);
    column->addWidget(content);

    connect(m_fold, &QToolButton::clicked, this, [this, content] {
        content->setVisible(content->isHidden());
        m_fold->setIcon(icon(content->isHidden() ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down")));
    });
}

void Section::setTitle(const QString& title)
{
    m_fold->setText(title);
    m_fold->setAccessibleName(title);
}

void Section::addButton(QWidget* button)
{
    m_heading->addWidget(button);
}

void Section::paintEvent(QPaintEvent*)
{
    QColor rule = washColor(palette());
    rule.setAlpha(rule.alpha() * 2);
    QPainter(this).fillRect(0, 0, width(), 1, rule);
}

} // namespace footlight::views
