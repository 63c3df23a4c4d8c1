#include "views/messages/MessageView.h"

#include "views/common/PanelParts.h"
#include "views/messages/MessageLog.h"
#include "views/messages/MessagePrompt.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace footlight::views {

MessageView::MessageView(QWidget* parent)
    : QWidget(parent)
    , m_log(new MessageLog(this))
    , m_prompt(new MessagePrompt(this))
{
    setObjectName(QStringLiteral("messageView"));
    setFocusProxy(m_prompt);
    m_log->setObjectName(QStringLiteral("messageLog"));
    m_log->setAccessibleName(tr("Messages"));
    m_log->setPlaceholderText(tr("Warnings, errors and what scripts put appear here."));
    QToolButton* clearButton
        = iconButton(QStringLiteral("clear"), tr("Clear messages"), QStringLiteral("clearMessages"), this);

    m_prompt->setObjectName(QStringLiteral("messagePrompt"));
    m_prompt->setAccessibleName(tr("Lingo prompt"));
    m_prompt->setToolTip(tr("Return runs it. Shift+Return adds a line. Up and Down bring back earlier ones."));
    auto* mark = new QLabel(QStringLiteral(">"), this);
    mark->setFont(codeFont());
    mark->setAlignment(Qt::AlignTop);
    mark->setContentsMargins(4, 4, 0, 0);
    mark->setBackgroundRole(QPalette::Base);
    mark->setAutoFillBackground(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_log, 0, 0, 1, 2);
    grid->addWidget(clearButton, 0, 2, Qt::AlignTop);
    grid->addWidget(mark, 1, 0);
    grid->addWidget(m_prompt, 1, 1, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_prompt, &MessagePrompt::entered, this, &MessageView::echo);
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

void MessageView::addNote(const QString& text)
{
    m_log->addNote(text);
}

void MessageView::setHint(const QString& hint)
{
    m_prompt->setPlaceholderText(hint);
    m_prompt->viewport()->update();
}

void MessageView::echo(const QString& text)
{
    m_log->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    m_log->addNote("> " + QString(text).replace(u'\n', QStringLiteral("\n  ")));
    emit entered(text);
}

void MessageView::clear()
{
    m_log->clearLines();
}

} // namespace footlight::views
