#include "views/common/PanelParts.h"

#include "views/common/Icons.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace footlight::views {

namespace {

void gatherTabStops(const QLayout& layout, QWidgetList& stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        const QLayout* inner = widget ? widget->layout() : layout.itemAt(index)->layout();
        if (inner)
            gatherTabStops(*inner, stops);
        else if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.append(widget);
    }
}

QToolButton* flatButton(const QString& text, const QString& objectName, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setObjectName(objectName);
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setAccessibleName(text);
    return button;
}

} // namespace

QToolButton* iconButton(const QString& iconName, const QString& text, const QString& objectName, QWidget* parent)
{
    QToolButton* button = flatButton(text, objectName, parent);
    button->setIcon(icon(iconName));
    button->setToolTip(text);
    return button;
}

QToolButton* menuButton(const QString& iconName, const QString& text, QMenu* menu, QWidget* parent)
{
    QToolButton* button = iconButton(iconName, text, menu->objectName() + QStringLiteral("Button"), parent);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, button->height()))); });
    return button;
}

QToolButton* textButton(const QString& text, const QString& objectName, QWidget* parent)
{
    QToolButton* button = flatButton(text, objectName, parent);
    button->setText(text);
    return button;
}

QLineEdit* searchBox(const QString& prompt, const QString& objectName, QWidget* parent)
{
    auto* box = new QLineEdit(parent);
    box->setObjectName(objectName);
    box->setPlaceholderText(prompt);
    box->setAccessibleName(prompt);
    box->setClearButtonEnabled(true);
    box->addAction(icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    return box;
}

QLabel* wrappingLabel(const QString& objectName, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

void keepWordsWhole(QLabel& label)
{
    constexpr int longestWord = 14;
    int width = 0;
    for (const QString& word : label.text().split(u' '))
        width = std::max(width, label.fontMetrics().horizontalAdvance(word.left(longestWord)));
    label.setMinimumWidth(width);
}

QLabel* noteLabel(const QString& objectName, QWidget* parent)
{
    QLabel* label = wrappingLabel(objectName, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* problemLabel(const QString& objectName, QWidget* parent)
{
    QLabel* label = wrappingLabel(objectName, parent);
    QPalette alarming;
    alarming.setColor(QPalette::WindowText, errorColor);
    label->setPalette(alarming);
    label->hide();
    return label;
}

void showOrHide(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void retire(QWidget* widget)
{
    widget->setObjectName(QString());
    widget->hide();
    widget->parentWidget()->layout()->removeWidget(widget);
    widget->deleteLater();
}

void stopHearingChildren(QWidget& widget)
{
    for (const QWidget* child : widget.findChildren<QWidget*>())
        child->disconnect(&widget);
}

QScrollArea* scrollingColumn(QWidget* content, QWidget* parent)
{
    auto* area = new QScrollArea(parent);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void embolden(QWidget* widget)
{
    QFont font;
    font.setWeight(QFont::DemiBold);
    widget->setFont(font);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

QColor washColor(const QPalette& palette)
{
    QColor color = palette.color(QPalette::Active, QPalette::Text);
    color.setAlpha(16);
    return color;
}

void paintCard(QWidget& card)
{
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washColor(card.palette()));
    painter.drawRoundedRect(card.rect(), 5, 5);
}

QString capitalized(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString asSentence(const std::string& reason)
{
    QString text = QString::fromStdString(reason);
    // A reason may start with a file's name or a key, whose letter case matters.
    if (QStringList{"a", "another", "by", "it", "its", "the", "there", "video"}.contains(text.section(u' ', 0, 0)))
        text = capitalized(text);
    return text.endsWith(u'.') ? text : text + u'.';
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

void showShortcutInToolTip(QAction& action)
{
    if (!action.shortcut().isEmpty())
        action.setToolTip(QCoreApplication::translate("PanelParts", "%1 (%2)")
                              .arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

void orderTabsAsLaidOut(QWidget& first, const QWidget& holder)
{
    QWidgetList stops{&first};
    gatherTabStops(*holder.layout(), stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

bool isUndoOrRedo(const QKeyEvent& event)
{
    return event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo);
}

} // namespace footlight::views
