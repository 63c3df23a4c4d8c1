#include "app/editor/theme/Theme.h"

#include "app/editor/theme/FlatStyle.h"
#include "views/canvas/Marks.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace footlight::app {

namespace {

struct ThemeColors {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor accent;
    QColor link;
};

ThemeColors colorsOf(Theme theme)
{
    if (theme == Theme::Light)
        return {QColor(0xf1f1f5), QColor(0xffffff), QColor(0xfcfcfe),
                QColor(0x22232b), QColor(0x5b5bd6), QColor(0x4a4ac4)};
    return {QColor(0x282a33), QColor(0x1e2027), QColor(0x383b47), QColor(0xe6e7ee), QColor(0x6e6ade), QColor(0xa9a6ff)};
}

QPalette paletteOf(const ThemeColors& colors)
{
    const auto faded = [&](double amount) { return views::mixed(colors.window, colors.text, amount); };
    QPalette palette(colors.button, colors.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, faded(0.38));
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::AlternateBase, views::mixed(colors.base, colors.text, 0.04));
    palette.setColor(QPalette::PlaceholderText, faded(0.62));
    palette.setColor(QPalette::Midlight, faded(0.08));
    palette.setColor(QPalette::Mid, faded(0.17));
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, faded(0.25));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.link);
    palette.setColor(QPalette::LinkVisited, colors.link);
    palette.setColor(QPalette::ToolTipBase, colors.button);
    palette.setColor(QPalette::ToolTipText, colors.text);
    return palette;
}

} // namespace

Theme savedTheme()
{
    return QSettings().value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

void applyTheme(Theme theme)
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(colorsOf(theme));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

} // namespace footlight::app
