#include "views/stage/TextFormatBar.h"

#include "model/media/Conversions.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/ColorButton.h"
#include "views/stage/Guides.h"
#include "views/stage/TextDocuments.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextEdit>

namespace footlight::views {

namespace {

constexpr int largestTypedSize = 1000;

int lineSpacingFor(const QAction& choice, int fontSize)
{
    return toCoordinate(choice.data().toDouble() * fontSize);
}

int largestLetterOf(const QTextBlock& block)
{
    int largest = block.length() == 1 ? styleOf(block.charFormat(), {}).fontSize : 1;
    for (const QTextLayout::FormatRange& range : block.textFormats())
        largest = std::max(largest, styleOf(range.format, {}).fontSize);
    return std::max(largest, 1);
}

/// Selects the link that the caret is in, or else its word.
void selectLinkOrWord(QTextCursor& cursor)
{
    const QString link = cursor.charFormat().anchorHref();
    if (link.isEmpty())
        return cursor.select(QTextCursor::WordUnderCursor);
    int start = cursor.block().position();
    int end = start;
    for (auto part = cursor.block().begin(); !part.atEnd(); ++part) {
        const QTextFragment fragment = part.fragment();
        const bool isInLink = fragment.charFormat().anchorHref() == link;
        if (!isInLink && fragment.position() >= cursor.position())
            break;
        end = fragment.position() + fragment.length();
        start = isInLink ? start : end;
    }
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
}

/// People leave out the https:// and the mailto:.
QString completedLink(const QString& typed, const movie::Score& score)
{
    static const QRegularExpression mail(R"(^[^\s@/]+@[^\s@/]+\.\w+$)");
    static const QRegularExpression site(R"(^[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,}([/?#:]\S*)?$)");
    if (movie::isWebLink(typed.toStdString()) || score.markerNamed(typed.toStdString()))
        return typed;
    return (typed.contains(mail) ? "mailto:" : typed.contains(site) ? "https://" : "") + typed;
}

} // namespace

TextFormatBar::TextFormatBar(QTextEdit& editor, Document& document, const QList<FontChoice>& fonts, QWidget* parent)
    : QFrame(parent)
    , m_editor(editor)
    , m_document(document)
{
    setObjectName("textFormat");
    setAccessibleName(tr("Text format"));
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    // A click here must reach the stage neither as a press nor as the focus, since either would end the typing.
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(&editor);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(2);
    addFontControls(fonts);
    row->addSpacing(4);
    addLetterControls();
    row->addSpacing(8);
    addParagraphControls();
    connect(&editor, &QTextEdit::currentCharFormatChanged, this, &TextFormatBar::showStyle);
}

QAction* TextFormatBar::actionFor(const QKeyEvent& key) const
{
    const auto found = std::ranges::find(m_keys, key.keyCombination(), &std::pair<QKeyCombination, QAction*>::first);
    return found == m_keys.end() ? nullptr : found->second;
}

void TextFormatBar::follow(const QRect& box)
{
    constexpr int gap = 6;
    const QRect room = parentWidget()->rect().adjusted(rulerThickness, rulerThickness, 0, 0);
    resize(sizeHint().boundedTo(parentWidget()->size()));
    const int above = box.top() - gap - height();
    const int below = box.bottom() + gap;
    move(std::max(std::min(std::max(box.left(), room.left()), room.right() - width()), 0),
         above >= room.top()                 ? above
         : below + height() <= room.bottom() ? below
                                             : 0);
    showStyle();
}

void TextFormatBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        giveFocusBack();
}

void TextFormatBar::addFontControls(const QList<FontChoice>& fonts)
{
    m_font = new QComboBox(this);
    m_font->setObjectName("textFont");
    m_font->setAccessibleName(tr("Font"));
    m_font->setToolTip(tr("Font"));
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setMinimumContentsLength(10);
    for (const FontChoice& font : fonts) {
        m_font->addItem(font.family);
        m_font->setItemData(m_font->count() - 1, plainToolTip(font.label), Qt::ToolTipRole);
    }
    m_font->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    connect(m_font, &QComboBox::textActivated, this, [this](const QString& family) {
        restyle([&](QTextCharFormat& format) { format.setFontFamilies({family}); });
    });
    addControl(m_font);

    m_size = new QComboBox(this);
    m_size->setObjectName("textSize");
    m_size->setAccessibleName(tr("Font size"));
    m_size->setToolTip(tr("Font size, in pixels"));
    m_size->setEditable(true);
    m_size->setInsertPolicy(QComboBox::NoInsert);
    m_size->setCompleter(nullptr);
    m_size->setValidator(new QIntValidator(1, largestTypedSize, m_size));
    for (const int size : {10, 12, 14, 16, 18, 20, 24, 28, 32, 40, 48, 64, 80, 96, 128})
        m_size->addItem(QString::number(size));
    m_size->setMaxVisibleItems(m_size->count());
    connect(m_size, &QComboBox::activated, this, &TextFormatBar::enterSize);
    connect(m_size->lineEdit(), &QLineEdit::returnPressed, this, &TextFormatBar::enterSize);
    layout()->addWidget(m_size);
}

void TextFormatBar::addLetterControls()
{
    m_bold = addSwitch("text-bold", tr("Bold"), Qt::Key_B);
    m_italic = addSwitch("text-italic", tr("Italic"), Qt::Key_I);
    m_underline = addSwitch("text-underline", tr("Underline"), Qt::Key_U);
    connect(m_bold, &QAction::triggered, this, [this](bool isOn) {
        restyle([isOn](QTextCharFormat& format) { format.setFontWeight(isOn ? QFont::Bold : QFont::Normal); });
    });
    connect(m_italic, &QAction::triggered, this,
            [this](bool isOn) { restyle([isOn](QTextCharFormat& format) { format.setFontItalic(isOn); }); });
    connect(m_underline, &QAction::triggered, this,
            [this](bool isOn) { restyle([isOn](QTextCharFormat& format) { format.setFontUnderline(isOn); }); });

    m_color = new ColorButton(m_document, this);
    m_color->setObjectName("text-color");
    m_color->setAccessibleName(tr("Text color"));
    m_color->setToolTip(tr("Text color"));
    m_color->setAutoRaise(true);
    m_color->setIconSize({16, 16});
    connect(m_color, &ColorButton::chosen, this, [this](Color color) {
        restyle([color](QTextCharFormat& format) { format.setForeground(media::toQt(color)); });
    });
    addControl(m_color);

    m_link = addSwitch("text-link", tr("Link"), Qt::Key_K);
    connect(m_link, &QAction::triggered, this, &TextFormatBar::askForLink);
}

void TextFormatBar::addParagraphControls()
{
    m_alignment = addMenu("text-left", tr("Alignment"));
    const std::pair<QString, QString> alignments[] = {{"text-left", tr("&Left")},
                                                      {"text-center", tr("&Center")},
                                                      {"text-right", tr("&Right")},
                                                      {"text-justified", tr("&Justified")}};
    for (const auto& [name, text] : alignments) {
        const auto alignment = static_cast<movie::Alignment>(m_alignment->menu()->actions().size());
        QAction* choice = m_alignment->menu()->addAction(icon(name), text, this, [this, alignment] {
            restyleParagraphs([alignment](movie::ParagraphStyle& style) { style.alignment = alignment; });
        });
        choice->setObjectName(name);
    }

    m_spacing = addMenu("text-spacing", tr("Line spacing"));
    for (const double times : {0.0, 1.0, 1.2, 1.5, 1.75, 2.0}) {
        QAction* choice
            = m_spacing->menu()->addAction(times > 0 ? tr("%L1 × the font size").arg(times) : tr("Automatic"));
        choice->setCheckable(true);
        choice->setData(times);
        connect(choice, &QAction::triggered, this, [this, choice] {
            const int spacing = lineSpacingFor(*choice, presentStyle().fontSize);
            restyleParagraphs([spacing](movie::ParagraphStyle& style) { style.lineSpacing = spacing; });
        });
    }

    const auto addList = [this](const QString& name, const QString& text, movie::ListStyle list) {
        QAction* action = addSwitch(name, text);
        connect(action, &QAction::triggered, this, [this, list](bool isOn) {
            restyleParagraphs([&](movie::ParagraphStyle& style) { style.list = isOn ? list : movie::ListStyle::None; });
        });
        return action;
    };
    m_bullets = addList("text-bullets", tr("Bulleted list"), movie::ListStyle::Bullets);
    m_numbers = addList("text-numbers", tr("Numbered list"), movie::ListStyle::Numbers);
}

QAction* TextFormatBar::addSwitch(const QString& name, const QString& text, Qt::Key key)
{
    auto* action = new QAction(icon(name), text, this);
    action->setObjectName(name);
    action->setCheckable(true);
    // These keys mean other things elsewhere in the window, so they are not its shortcuts.
    if (key != Qt::Key_unknown) {
        m_keys.append({Qt::CTRL | key, action});
        action->setToolTip(tr("%1 (%2)").arg(text, QKeySequence(Qt::CTRL | key).toString(QKeySequence::NativeText)));
    }
    QToolButton* button = iconButton(name, text, name + "-button", this);
    button->setDefaultAction(action);
    addControl(button);
    return action;
}

QToolButton* TextFormatBar::addMenu(const QString& name, const QString& text)
{
    QToolButton* button = iconButton(name, text, name + "-menu", this);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    addControl(button);
    return button;
}

void TextFormatBar::addControl(QWidget* control)
{
    control->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(control);
}

void TextFormatBar::showStyle()
{
    const movie::TextRun style = presentStyle();
    const QString family = formatOf(style).fontFamilies().toStringList().first();
    m_font->setPlaceholderText(family);
    m_font->setCurrentIndex(m_font->findText(family, Qt::MatchFixedString));
    m_size->setCurrentIndex(m_size->findText(QString::number(style.fontSize)));
    m_size->setEditText(QString::number(style.fontSize));
    m_bold->setChecked(style.bold);
    m_italic->setChecked(style.italic);
    m_underline->setChecked(style.underline);
    m_color->setColor(style.color);
    m_link->setChecked(!style.link.empty());

    const movie::ParagraphStyle paragraph = paragraphStyleOf(m_editor.textCursor().block());
    m_alignment->setIcon(m_alignment->menu()->actions().at(static_cast<int>(paragraph.alignment))->icon());
    for (QAction* choice : m_spacing->menu()->actions())
        choice->setChecked(lineSpacingFor(*choice, style.fontSize) == paragraph.lineSpacing);
    m_bullets->setChecked(paragraph.list == movie::ListStyle::Bullets);
    m_numbers->setChecked(paragraph.list == movie::ListStyle::Numbers);
}

movie::TextRun TextFormatBar::presentStyle() const
{
    // A selection shows its first letter's, whichever way it was made.
    QTextCursor cursor = m_editor.textCursor();
    if (cursor.hasSelection())
        cursor.setPosition(cursor.selectionStart() + 1);
    return styleOf(cursor.charFormat(), {});
}

void TextFormatBar::restyle(const std::function<void(QTextCharFormat&)>& change)
{
    QTextCharFormat format;
    change(format);
    if (QTextCursor cursor = m_editor.textCursor(); !cursor.hasSelection() && cursor.block().length() == 1)
        cursor.mergeBlockCharFormat(format);
    m_editor.mergeCurrentCharFormat(format);
    showStyle();
}

void TextFormatBar::restyleParagraphs(const std::function<void(movie::ParagraphStyle&)>& change)
{
    QTextCursor cursor = m_editor.textCursor();
    const int last = std::max(cursor.selectionEnd() - 1, cursor.selectionStart());
    cursor.beginEditBlock();
    for (QTextBlock block = m_editor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= last; block = block.next()) {
        movie::ParagraphStyle style = paragraphStyleOf(block);
        change(style);
        setParagraphStyle(block, style);
    }
    cursor.endEditBlock();
    showStyle();
}

void TextFormatBar::enterSize()
{
    if (const int size = m_size->currentText().toInt(); size > 0) {
        // Line spacing is in pixels, and so must grow and shrink with the letters.
        QTextCursor cursor = m_editor.textCursor();
        std::vector<std::pair<QTextBlock, int>> sizes;
        for (QTextBlock block = m_editor.document()->findBlock(cursor.selectionStart());
             block.isValid() && block.position() <= cursor.selectionEnd(); block = block.next())
            sizes.emplace_back(block, largestLetterOf(block));
        cursor.beginEditBlock();
        restyle([size](QTextCharFormat& format) { format.setProperty(QTextFormat::FontPixelSize, size); });
        for (const auto& [block, before] : sizes) {
            movie::ParagraphStyle style = paragraphStyleOf(block);
            const int spacing = toCoordinate(1.0 * style.lineSpacing * largestLetterOf(block) / before);
            if (std::exchange(style.lineSpacing, spacing) != spacing)
                setParagraphStyle(block, style);
        }
        cursor.endEditBlock();
    }
    giveFocusBack();
}

void TextFormatBar::askForLink()
{
    if (QTextCursor cursor = m_editor.textCursor(); !cursor.hasSelection()) {
        selectLinkOrWord(cursor);
        m_editor.setTextCursor(cursor);
    }
    showStyle();
    const movie::Movie whole = m_document.wholeMovie();
    QStringList targets{QString::fromStdString(presentStyle().link)};
    for (const movie::Marker& marker : whole.score().markers())
        targets << QString::fromStdString(marker.name);
    targets.removeDuplicates();

    auto* dialog = new QInputDialog(this);
    dialog->setObjectName("textLink");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Link"));
    dialog->setLabelText(tr("Type a web address, or choose a marker to go to.\nLeave it empty for no link."));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(targets);
    connect(dialog, &QInputDialog::textValueSelected, this, &TextFormatBar::setLink);
    dialog->open();
}

void TextFormatBar::setLink(const QString& typed)
{
    const QString link = completedLink(typed.trimmed(), m_document.wholeMovie().score());
    const bool hasWords = m_editor.textCursor().hasSelection();
    restyle([&](QTextCharFormat& format) {
        format.setAnchor(!link.isEmpty());
        format.setAnchorHref(link);
    });
    if (!hasWords)
        m_editor.insertPlainText(typed.trimmed());
}

void TextFormatBar::giveFocusBack()
{
    showStyle();
    m_editor.setFocus();
}

} // namespace footlight::views
