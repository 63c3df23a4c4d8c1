#include "views/MessageView.h"

#include "views/MessageLog.h"
#include "views/PanelParts.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace footlight::views {

MessageView::MessageView(QWidget* parent)
    : QWidget(parent)
    , m_log(new MessageLog(this))
{
    setObjectName(QStringLiteral("messageView"));
    setFocusProxy(m_log);
    m_log->setObjectName(QStringLiteral("messageLog"));
    m_log->setAccessibleName(tr("Messages"));
    m_log->setPlaceholderText(tr("Warnings, errors and what scripts put appear here."));
    QToolButton* clearButton
        = iconButton(QStringLiteral("clear"), tr("Clear messages"), QStringLiteral("clearMessages"), this);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_log);
    row->addWidget(clearButton, 0, Qt::AlignTop);

    connect(clearButton, &QToolButton::clicked, this, &MessageView::clear);
    connect(m_log, &MessageLog::placeRequested, this,
            [this](const Diagnostic& place) { emit scriptRequested(place.member, place.line, place.column); });
}

void MessageView::addOutput(const QString& text)
{
    m_log->addLine(text);
}

void MessageView::addDiagnostic(const Diagnostic& diagnostic)
{
    m_log->addLine(QString::fromStdString(toString(diagnostic)), diagnostic);
}

void MessageView::clear()
{
    m_log->clearLines();
}

} // namespace footlight::views
