#pragma once

#include <QColor>
#include <QString>

class QAction;
class QFont;
class QKeyEvent;
class QLabel;
class QLineEdit;
class QMenu;
class QPalette;
class QScrollArea;
class QToolButton;
class QWidget;

/// The small pieces that panels are made of, so that they look and behave alike.
namespace footlight::views {

/// A flat button with an icon. `text` is its tooltip and its accessible name.
QToolButton* iconButton(const QString& iconName, const QString& text, const QString& objectName, QWidget* parent);
QToolButton* menuButton(const QString& iconName, const QString& text, QMenu* menu, QWidget* parent);
QToolButton* textButton(const QString& text, const QString& objectName, QWidget* parent);
QLineEdit* searchBox(const QString& prompt, const QString& objectName, QWidget* parent);
/// Shows any text as it is, wrapped to whatever width the layout gives it.
QLabel* wrappingLabel(const QString& objectName, QWidget* parent);
/// The same, in a quieter color.
QLabel* noteLabel(const QString& objectName, QWidget* parent);
/// The same, in the color of errors. It starts out hidden.
QLabel* problemLabel(const QString& objectName, QWidget* parent);
/// Keeps a wrapping label wide enough for each of its words, short of absurd ones.
void keepWordsWhole(QLabel& label);
/// Shows the text, or hides the label when there is none.
void showOrHide(QLabel* label, const QString& text);
/// Takes a widget out of use now, and deletes it once it can no longer be in the middle of sending a signal.
void retire(QWidget* widget);
/// For the destructor of a widget that hears of its children losing the focus. They lose it after that destructor has
/// run, when its slots must no longer be called.
void stopHearingChildren(QWidget& widget);
/// Scrolls `content` up and down, and fits it from side to side.
QScrollArea* scrollingColumn(QWidget* content, QWidget* parent);
void embolden(QWidget* widget);
QFont codeFont();

/// The ground of a card or a thumbnail: a little nearer the text's color than whatever is behind it.
QColor washColor(const QPalette& palette);
/// Fills the widget with that ground, from its paint event.
void paintCard(QWidget& card);
/// For text on light and dark grounds alike.
inline constexpr QColor errorColor{0xe0, 0x4b, 0x45};
inline constexpr QColor warningColor{0xc2, 0x80, 0x14};

QString capitalized(const QString& text);
/// The model words its reasons to follow a path and a colon.
QString asSentence(const std::string& reason);
/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);
/// The text of a menu item or a button that shows `text` as it is.
QString plainMenuText(QString text);
/// Gives the action a tooltip of its text and its first shortcut, if it has one.
void showShortcutInToolTip(QAction& action);

/// Makes Tab go from `first` through the controls of `holder` as they are laid out, whenever they were made.
void orderTabsAsLaidOut(QWidget& first, const QWidget& holder);

/// Text boxes leave these keys to the window, which has the one undo history.
bool isUndoOrRedo(const QKeyEvent& event);

} // namespace footlight::views
