{# Canvas matches these shapes and never runs the scoring rules, so each is written as Canvas itself exports it. #}
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ ident }}" title="{{ title }}">
<section ident="root_section">
{% for item in items %}
{% set dropdown = item.kind == "multiple_dropdowns_question" %}
{% set explained = item.kind == "multiple_choice_question" %}
{% set response = "response_" ~ blank if dropdown else "response1" %}
<item ident="{{ item.ident }}" title="{{ item.title }}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ item.kind }}</fieldentry></qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ item.points }}</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>

  <presentation>
    <material><mattext texttype="text/html">{{ item.text }}</mattext></material>
    {% if item.choices %}
    <response_lid ident="{{ response }}" rcardinality="Single">
      {% if dropdown %}
      <material><mattext>{{ blank }}</mattext></material>
      {% endif %}
      <render_choice>
        {% for choice in item.choices %}
        <response_label ident="{{ item.ident }}_{{ loop.index }}">
          <material><mattext texttype="text/{{ 'plain' if dropdown else 'html' }}">{{ choice.html|safe if dropdown else choice.html }}</mattext></material>
        </response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% else %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib{% if item.band %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib>
    </response_str>
    {% endif %}
  </presentation>

  <resprocessing>
    <outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
    <respcondition continue="Yes">
      <conditionvar><other/></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
    </respcondition>
    {% for choice in item.choices if explained %}
    {% if choice.why %}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">{{ item.ident }}_{{ loop.index }}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="{{ item.ident }}_{{ loop.index }}_fb"/>
    </respcondition>
    {% endif %}
    {% endfor %}
    <respcondition continue="No">
      <conditionvar>
        {% if item.band %}
        <or>
          <varequal respident="response1">{{ digits(item.band.centre) }}</varequal>
          <and>
            <vargte respident="response1">{{ digits(item.band.centre - item.band.radius) }}</vargte>
            <varlte respident="response1">{{ digits(item.band.centre + item.band.radius) }}</varlte>
          </and>
        </or>
        {% elif item.choices %}
        {% for choice in item.choices %}
        {% if choice.right %}
        <varequal respident="{{ response }}">{{ item.ident }}_{{ loop.index }}</varequal>
        {% endif %}
        {% endfor %}
        {% else %}
        <other/>
        {% endif %}
      </conditionvar>
      {% if item.band or item.choices %}
      <setvar action="{{ 'Add' if dropdown else 'Set' }}" varname="SCORE">100</setvar>
      {% endif %}
    </respcondition>
  </resprocessing>

  <itemfeedback ident="general_fb">
    <flow_mat><material><mattext texttype="text/html">{{ item.solution }}</mattext></material></flow_mat>
  </itemfeedback>
  {% for choice in item.choices if explained %}
  {% if choice.why %}
  <itemfeedback ident="{{ item.ident }}_{{ loop.index }}_fb">
    {# Canvas takes feedback with no tag in it for plain text, and deletes its "<" and ">". #}
    <flow_mat><material>
      <mattext texttype="text/html">{{ "<strong>Not so.</strong> "|forceescape }}{{ choice.why }}</mattext>
    </material></flow_mat>
  </itemfeedback>
  {% endif %}
  {% endfor %}
</item>
{% endfor %}
</section>
</assessment>
</questestinterop>
