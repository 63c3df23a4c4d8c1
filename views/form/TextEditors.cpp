#include "views/form/TextEditors.h"

#include "model/media/MediaCache.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/Probe.h"
#include "views/common/TypedText.h"
#include "views/form/ColorButton.h"
#include "views/form/ColorPatch.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <climits>

namespace footlight::views {

LineEditor::LineEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_line(new QLineEdit(this))
{
    m_line->setMaxLength(INT_MAX);
    m_line->setReadOnly(spec.format == factFormat);
    m_line->setFrame(spec.format != factFormat);
    addControl(m_line, 1);
    connect(m_line, &QLineEdit::textEdited, this, &LineEditor::noteTyping);
    connect(m_line, &QLineEdit::returnPressed, this, &LineEditor::finishTyping);
}

void LineEditor::display()
{
    const std::optional<QString> text = commonValue() ? write(*commonValue()) : std::nullopt;
    m_line->setPlaceholderText(text ? QString() : standInText());
    if (m_line->text() != text.value_or(QString())) {
        m_line->setText(text.value_or(QString()));
        m_line->setCursorPosition(0);
    }
}

Result<Values> LineEditor::typedValues() const
{
    const Result<Literal> value = read(m_line->text());
    if (!value)
        return value.error();
    return forEveryItem(*value);
}

std::optional<QString> StringEditor::write(const Literal& value) const
{
    const auto* text = value.as<std::string>();
    return text ? std::optional(QString::fromStdString(*text)) : std::nullopt;
}

Result<Literal> StringEditor::read(const QString& text) const
{
    return Literal{text.toStdString()};
}

std::optional<QString> SymbolEditor::write(const Literal& value) const
{
    if (const auto* symbol = value.as<Literal::Symbol>())
        return QString::fromStdString(symbol->name);
    return value.isVoid() ? std::optional(QString()) : std::nullopt;
}

Result<Literal> SymbolEditor::read(const QString& text) const
{
    return readSymbol(text);
}

Result<Literal> readSymbol(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Literal{};
    static const QRegularExpression word(QStringLiteral(R"(^\s*#?([\p{L}_][\p{L}\p{N}_]*)\s*$)"));
    const QRegularExpressionMatch match = word.match(text);
    if (!match.hasMatch())
        return Error{SymbolEditor::tr("Type one word of letters and digits that starts with a letter.").toStdString()};
    return Literal{Literal::Symbol{match.captured(1).toStdString()}};
}

std::optional<QString> ExpressionEditor::write(const Literal& value) const
{
    return value.isVoid() ? QString() : QString::fromStdString(runtime::literalText(movie(), value));
}

Result<Literal> ExpressionEditor::read(const QString& text) const
{
    if (text.trimmed().isEmpty())
        return Literal{};
    return runtime::readLiteral(movie(), media(), text.toStdString());
}

ColorEditor::ColorEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : LineEditor(spec, context, parent)
    , m_swatch(new ColorButton(document(), this))
{

    m_swatch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    adopt(m_swatch, tr("Picker"));
    row()->addWidget(m_swatch);
    connect(m_swatch, &ColorButton::dragStarted, this, &ColorEditor::dragStarted);
    connect(m_swatch, &ColorButton::dragged, this, [this](Color color) { enter(forEveryItem({color})); });
    connect(m_swatch, &ColorButton::dragCancelled, this, [this] {
        emit dragCancelled();
        emit dragFinished();
    });
    connect(m_swatch, &ColorButton::chosen, this, [this](Color color) {
        enter(forEveryItem({color}));
        emit dragFinished();
    });
}

std::optional<QString> ColorEditor::write(const Literal& value) const
{
    const auto* color = value.as<Color>();
    return color ? std::optional(QString::fromStdString(color->hex())) : std::nullopt;
}

Result<Literal> ColorEditor::read(const QString& text) const
{
    const Result<Color> color = readColor(text);
    if (!color)
        return color.error();
    return Literal{*color};
}

void ColorEditor::display()
{
    LineEditor::display();
    const Color* color = commonValue() ? commonValue()->as<Color>() : nullptr;
    m_swatch->setColor(color ? std::optional(*color) : std::nullopt);
}

ParagraphEditor::ParagraphEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_text(new QPlainTextEdit(this))
{
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addControl(m_text, 1);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ParagraphEditor::noteTyping);
}

void ParagraphEditor::display()
{
    const std::string* common = commonValue() ? commonValue()->as<std::string>() : nullptr;
    const QString text = common ? QString::fromStdString(*common) : QString();
    const QSignalBlocker blocker(m_text);
    m_text->setPlaceholderText(common ? QString() : standInText());
    if (typedTextOf(*m_text->document()) != text)
        m_text->setPlainText(text);
}

Result<Values> ParagraphEditor::typedValues() const
{
    return forEveryItem({typedTextOf(*m_text->document()).toStdString()});
}

} // namespace footlight::views
